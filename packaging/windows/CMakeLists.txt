# The folder that the installer and the zip both hold.
set(built "$ENV{RECKONER_WINDOWS_CACHE}/built")
set(runtime "$ENV{RECKONER_WINDOWS_CACHE}/tools/x86_64-w64-mingw32/lib")

set(pictures "")
foreach(size 16 24 32 48 256)
  list(APPEND pictures "${CMAKE_CURRENT_BINARY_DIR}/${size}.png")
  execute_process(COMMAND rsvg-convert --width ${size} --output "${CMAKE_CURRENT_BINARY_DIR}/${size}.png"
                          "${PROJECT_SOURCE_DIR}/resources/icons/reckoner.svg" COMMAND_ERROR_IS_FATAL ANY)
endforeach()
execute_process(COMMAND icotool --create --output "${CMAKE_CURRENT_BINARY_DIR}/reckoner.ico" ${pictures}
                COMMAND_ERROR_IS_FATAL ANY)
configure_file(reckoner.rc.in reckoner.rc @ONLY)
add_library(windows_resources OBJECT "${CMAKE_CURRENT_BINARY_DIR}/reckoner.rc")
target_sources(windows_resources INTERFACE $<TARGET_OBJECTS:windows_resources>)

target_link_libraries(reckon PRIVATE windows_resources)
install(TARGETS reckon DESTINATION .)
install(TARGETS makechange)
install(FILES "${PROJECT_SOURCE_DIR}/src/engines/change/makechange.h" DESTINATION include/reckoner)
install(FILES "${PROJECT_SOURCE_DIR}/LICENSE" DESTINATION . RENAME LICENSE.txt)
install(FILES ../LIBRARIES.txt DESTINATION .)
install(DIRECTORY "${PROJECT_SOURCE_DIR}/docs/" DESTINATION manual PATTERN images EXCLUDE)
install(FILES "${runtime}/libstdc++-6.dll" "${runtime}/libgcc_s_seh-1.dll" DESTINATION .)
install(DIRECTORY "${built}/bin/" DESTINATION . FILES_MATCHING PATTERN *.dll PATTERN Qt6Test.dll EXCLUDE)

if(RECKONER_GUI)
  target_link_libraries(reckoner PRIVATE windows_resources)
  set_target_properties(reckoner PROPERTIES WIN32_EXECUTABLE ON)
  install(TARGETS reckoner DESTINATION .)
  install(DIRECTORY "${built}/plugins/" DESTINATION . PATTERN qminimal.dll EXCLUDE)
endif()
