# The Bundle component turns an installed tree into one that runs on a machine without Qt.

# RPATH rather than RUNPATH, because only that also applies to the libraries of libraries and of plugins.
foreach(program reckon reckoner)
  set_target_properties(${program} PROPERTIES INSTALL_RPATH "$ORIGIN/../lib")
  target_link_options(${program} PRIVATE LINKER:--disable-new-dtags)
endforeach()

set(bundle_only COMPONENT Bundle EXCLUDE_FROM_ALL)
install(PROGRAMS bundle/reckoner DESTINATION . ${bundle_only})
install(FILES bundle/README.txt DESTINATION . ${bundle_only})
install(FILES bundle/qt.conf DESTINATION bin ${bundle_only})

set(qt_plugins "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_PLUGINS}")
configure_file(bundle/CopyRuntime.cmake CopyRuntime.cmake @ONLY)
install(SCRIPT "${CMAKE_CURRENT_BINARY_DIR}/CopyRuntime.cmake" ${bundle_only})
