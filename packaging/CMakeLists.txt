set(app_id app.reckoner.Reckoner)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME Programs)
# Debian's name for it, whatever the case of the project's.
set(doc_folder "${CMAKE_INSTALL_DATADIR}/doc/reckoner")

function(reckoner_install_gzipped source name destination)
  set(plain "${CMAKE_CURRENT_BINARY_DIR}/${name}")
  configure_file("${source}" "${plain}" @ONLY)
  execute_process(COMMAND gzip -9 --no-name --force "${plain}" COMMAND_ERROR_IS_FATAL ANY)
  install(FILES "${plain}.gz" DESTINATION "${destination}")
endfunction()

install(TARGETS reckon makechange)
install(FILES "${PROJECT_SOURCE_DIR}/src/engines/change/makechange.h" DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/reckoner")
install(FILES reckon.bash DESTINATION "${CMAKE_INSTALL_DATADIR}/bash-completion/completions" RENAME reckon)
install(FILES "${PROJECT_SOURCE_DIR}/LICENSE" DESTINATION "${doc_folder}" RENAME copyright)
install(FILES LIBRARIES.txt DESTINATION "${doc_folder}")
install(DIRECTORY "${PROJECT_SOURCE_DIR}/docs/" DESTINATION "${doc_folder}/manual" PATTERN images EXCLUDE)
reckoner_install_gzipped(man/reckon.1 reckon.1 "${CMAKE_INSTALL_MANDIR}/man1")

if(NOT RECKONER_GUI)
  return()
endif()

install(TARGETS reckoner)
install(FILES ${app_id}.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
install(FILES ${app_id}.mime.xml DESTINATION "${CMAKE_INSTALL_DATADIR}/mime/packages" RENAME ${app_id}.xml)
install(FILES "${PROJECT_SOURCE_DIR}/resources/icons/reckoner.svg"
        DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps" RENAME ${app_id}.svg)
configure_file(${app_id}.metainfo.xml ${app_id}.metainfo.xml @ONLY)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/${app_id}.metainfo.xml" DESTINATION "${CMAKE_INSTALL_DATADIR}/metainfo")
reckoner_install_gzipped(man/reckoner.1 reckoner.1 "${CMAKE_INSTALL_MANDIR}/man1")

include(bundle/Bundle.cmake)
include(debian/Debian.cmake)
