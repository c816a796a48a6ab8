# Qt for Windows, less all that Reckoner does not use, which also makes it much quicker to build.
foreach(feature
    # Modules and plugins
    network xml concurrent dbus sql_odbc sqlmodel jpeg gif ico freetype direct2d1_1 vulkan tuiotouch
    style_windowsvista style_windows11
    # Core
    future mimetype sharedmemory systemsemaphore jalalicalendar hijricalendar
    islamiccivilcalendar transposeproxymodel concatenatetablesproxymodel identityproxymodel gestures permissions
    # Gui
    tabletevent movie textodfwriter textmarkdownwriter systemtrayicon raster_fp imageformat_ppm imageformat_xbm
    # Widgets and printing
    graphicsview mdiarea dockwidget wizard lcdnumber dial toolbox columnview colordialog
    fontdialog fontcombobox errormessage progressdialog splashscreen commandlinkbutton keysequenceedit scroller
    datawidgetmapper undoview syntaxhighlighter printpreviewwidget printpreviewdialog
    # What this compiler or a cross-build cannot have
    system_zlib zstd icu openssl stack_clash_protection pkg_config)
  set(FEATURE_${feature} OFF CACHE BOOL "")
endforeach()
set(FEATURE_system_sqlite ON CACHE BOOL "") # Debian's source has Qt's own copy taken out.
set(INPUT_opengl no CACHE STRING "")
set(QT_QMAKE_TARGET_MKSPEC win32-g++ CACHE STRING "")
set(QT_QMAKE_DEVICE_OPTIONS CROSS_COMPILE=x86_64-w64-mingw32- CACHE STRING "")
set(QT_GENERATE_SBOM OFF CACHE BOOL "")
set(QT_UNITY_BUILD ON CACHE BOOL "")
set(QT_UNITY_BUILD_BATCH_SIZE 64 CACHE STRING "")
set(BUILD_WITH_PCH OFF CACHE BOOL "")
set(QT_USE_DEFAULT_CMAKE_OPTIMIZATION_FLAGS ON CACHE BOOL "")
