# The part of ICU that converts and detects encodings and folds names. Its own build would compile all of ICU twice.
cmake_minimum_required(VERSION 3.22)
project(icu CXX)

file(GLOB source "$ENV{RECKONER_WINDOWS_CACHE}/sources/icu-[0-9]*/source")
file(GLOB all_data "${source}/data/in/icudt*l.dat")
get_filename_component(data_file "${all_data}" NAME)
string(REGEX MATCH "[0-9]+" version "${data_file}")

execute_process(COMMAND icupkg --list "${all_data}" COMMAND grep -Ev "\\.cnv$|^cnvalias\\.icu$|^nfkc_cf\\.nrm$"
                OUTPUT_FILE "${PROJECT_BINARY_DIR}/unused.txt" COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND icupkg --remove unused.txt "${all_data}" "${data_file}"
                WORKING_DIRECTORY "${PROJECT_BINARY_DIR}" COMMAND_ERROR_IS_FATAL ANY)
file(CONFIGURE OUTPUT data.cpp CONTENT [[
asm(".section .rdata\n.balign 16\n.globl icudt@version@_dat\nicudt@version@_dat:\n.incbin \"@data_file@\"\n.text");
]])

file(GLOB files "${source}/common/*.cpp" "${source}/i18n/cs*.cpp" "${source}/i18n/inputext.cpp"
     "${source}/i18n/ucsdet.cpp" "${source}/i18n/ucln_in.cpp")
add_library(icu STATIC ${files} "${PROJECT_BINARY_DIR}/data.cpp")
target_include_directories(icu PRIVATE "${source}/common" "${source}/i18n")
target_compile_definitions(icu PRIVATE U_STATIC_IMPLEMENTATION U_COMMON_IMPLEMENTATION U_I18N_IMPLEMENTATION
  UCONFIG_NO_FILE_IO UCONFIG_NO_BREAK_ITERATION UCONFIG_NO_COLLATION UCONFIG_NO_FORMATTING UCONFIG_NO_IDNA
  UCONFIG_NO_SERVICE)
target_precompile_headers(icu PRIVATE <atomic> <memory> <mutex> <condition_variable> <string> <string_view>)

install(TARGETS icu)
install(DIRECTORY "${source}/common/unicode" "${source}/i18n/unicode" TYPE INCLUDE)
foreach(name icu-uc icu-i18n)
  file(CONFIGURE OUTPUT ${name}.pc CONTENT [[
Name: @name@
Description: Part of ICU
Version: @version@
Cflags: -I@CMAKE_INSTALL_PREFIX@/include -DU_STATIC_IMPLEMENTATION
Libs: -L@CMAKE_INSTALL_PREFIX@/lib -licu
]])
  install(FILES "${PROJECT_BINARY_DIR}/${name}.pc" DESTINATION lib/pkgconfig)
endforeach()
