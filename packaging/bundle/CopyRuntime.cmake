# Runs at install time. Copies Qt's plugins, the libraries that the host may lack, and a font, and lists where each
# came from in bundled-files.txt, for collect-licences.

set(plugin_root "@qt_plugins@")
set(sources "")

function(bundle_file source destination)
  get_filename_component(name "${source}" NAME)
  file(REAL_PATH "${source}" real)
  file(INSTALL "${real}" DESTINATION "${CMAKE_INSTALL_PREFIX}/${destination}" RENAME "${name}")
  set(sources "${sources}${real}\n" PARENT_SCOPE)
endfunction()

set(plugins "")
foreach(pattern platforms/libqxcb platforms/libqoffscreen platforms/libqwayland*
                wayland-shell-integration/libxdg-shell wayland-decoration-client/libbradient
                platforminputcontexts/libcompose* iconengines/libqsvgicon imageformats/libqsvg sqldrivers/libqsqlite
                printsupport/libcupsprintersupport)
  file(GLOB found "${plugin_root}/${pattern}.so")
  list(FILTER found EXCLUDE REGEX "-egl\\.so$")
  if(NOT found)
    message(FATAL_ERROR "The Qt plugin ${pattern} is not in ${plugin_root}")
  endif()
  get_filename_component(kind "${pattern}" DIRECTORY)
  foreach(plugin IN LISTS found)
    bundle_file("${plugin}" "plugins/${kind}")
  endforeach()
  list(APPEND plugins ${found})
endforeach()

# These must match the host's own drivers, servers and configuration, and every desktop has them. libOpenGL is only
# a table of entry points, which many desktops lack, so it is not among them.
set(left_to_host
    "^ld-linux" "^lib(c|m|dl|rt|pthread|resolv|stdc\\+\\+|gcc_s)\\.so"
    "^lib(GL|EGL|GLX|GLdispatch)\\.so"
    "^lib(X11|X11-xcb|xcb|Xau|Xdmcp)\\.so" "^libwayland-"
    "^lib(cups|dbus-1|fontconfig|freetype)\\.so")
file(GET_RUNTIME_DEPENDENCIES
     EXECUTABLES "@CMAKE_RUNTIME_OUTPUT_DIRECTORY@/reckoner" "@CMAKE_RUNTIME_OUTPUT_DIRECTORY@/reckon"
     MODULES ${plugins}
     PRE_EXCLUDE_REGEXES ${left_to_host}
     RESOLVED_DEPENDENCIES_VAR libraries)
foreach(library IN LISTS libraries)
  bundle_file("${library}" lib)
endforeach()

foreach(font DejaVuSans DejaVuSans-Bold DejaVuSansMono DejaVuSerif DejaVuSerif-Bold)
  bundle_file("/usr/share/fonts/truetype/dejavu/${font}.ttf" share/reckoner/fonts)
endforeach()

file(WRITE "${CMAKE_INSTALL_PREFIX}/bundled-files.txt" "${sources}")
