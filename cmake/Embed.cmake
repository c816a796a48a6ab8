# Code without Qt cannot read Qt resources. It gets these files as raw string literals: "embedded/<path>.inc".
set(RECKONER_GENERATED "${PROJECT_BINARY_DIR}/generated")
set(resources "${PROJECT_SOURCE_DIR}/resources")
file(GLOB_RECURSE embedded RELATIVE "${resources}" CONFIGURE_DEPENDS
     "${resources}/data/*" "${resources}/judge/*" "${resources}/pieces/*")
list(FILTER embedded EXCLUDE REGEX "__pycache__")
foreach(name IN LISTS embedded)
  file(READ "${resources}/${name}" content)
  file(CONFIGURE OUTPUT "${RECKONER_GENERATED}/embedded/${name}.inc" @ONLY
       CONTENT "R\"embedded(@content@)embedded\"\n")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${resources}/${name}")
endforeach()
