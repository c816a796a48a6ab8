set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib")

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")

find_program(CCACHE ccache)
if(CCACHE)
  set(CMAKE_CXX_COMPILER_LAUNCHER "${CCACHE}")
endif()

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # g++ 12 reports these inside correct uses of std::string and std::optional (GCC bugs 105329 and 80635).
  add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # g++ spends an eighth of its time collecting garbage, unless it may first grow to 1 GB.
  add_compile_options(--param=ggc-min-heapsize=1048576)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
  # clang blames us for a deprecated call inside the std::stable_sort of libstdc++ 12. This mutes that library only.
  add_compile_options(-U__DEPRECATED)
endif()
if(RECKONER_WERROR)
  add_compile_options(-Werror)
endif()
if(WIN32)
  add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN _FILE_OFFSET_BITS=64)
  # g++ does not align the stack for AVX on Windows (GCC bug 54412), and a unit may have more than 32,767 sections.
  add_compile_options(-Wa,-muse-unaligned-vector-move -Wa,-mbig-obj)
  # Every thread gets the stack that it has on Linux.
  add_link_options(LINKER:--stack,8388608)
else()
  add_link_options(LINKER:--as-needed LINKER:-z,relro,-z,now)
endif()

if(RECKONER_SANITIZE)
  add_compile_options(-O1 -g1 -fno-omit-frame-pointer -fno-sanitize-recover=all -fsanitize=${RECKONER_SANITIZE})
  add_link_options(-fsanitize=${RECKONER_SANITIZE})
endif()

# For targets with no hot loops, where build time matters more than the last of the speed.
function(reckoner_optimise_lightly target level)
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:${level}>)
endfunction()
