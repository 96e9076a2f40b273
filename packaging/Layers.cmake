# How every target is compiled.

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  # Relative paths let two checkouts share one cache.
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}
    CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
endif()

option(MILLRACE_BUNDLE "Precompile the libraries' headers, and compile each folder's sources in bundles" ON)

# millrace_bundle(TARGET [HEADER...]): most of a source's time goes on templates that its neighbours use too, so up to
# ten sources of one folder are compiled as one. Their private names must therefore differ. CMake's own unity files
# hold absolute paths, which would keep two checkouts from sharing a cache.
function(millrace_bundle target)
  if(NOT MILLRACE_BUNDLE)
    return()
  endif()
  target_precompile_headers(${target} PRIVATE <packaging/prelude.h> ${ARGN})
  get_target_property(sources ${target} SOURCES)
  list(FILTER sources INCLUDE REGEX "\\.cpp$")
  set_source_files_properties(${sources} PROPERTIES HEADER_FILE_ONLY ON SKIP_AUTOMOC ON)
  foreach(source IN LISTS sources)
    cmake_path(RELATIVE_PATH source BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
    cmake_path(GET source PARENT_PATH folder)
    string(MAKE_C_IDENTIFIER ${folder} folder)
    math(EXPR number "0${seen_${folder}} / 10")
    math(EXPR seen_${folder} "0${seen_${folder}} + 1")
    list(APPEND bundles ${folder}_${number})
    string(APPEND text_${folder}_${number} "#include \"${source}\" // NOLINT(bugprone-suspicious-include)\n")
  endforeach()
  list(REMOVE_DUPLICATES bundles)
  foreach(bundle IN LISTS bundles)
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/bundles/${bundle}.cpp CONTENT "${text_${bundle}}")
    target_sources(${target} PRIVATE ${PROJECT_BINARY_DIR}/bundles/${bundle}.cpp)
  endforeach()
endfunction()

# Qt 6.4's moc cannot parse libstdc++'s <concepts>, and has no need of it.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)

add_library(millrace_options INTERFACE)
target_include_directories(millrace_options INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_definitions(millrace_options INTERFACE _GLIBCXX_ASSERTIONS)
# Designated initializers leave members at their defaults on purpose.
target_compile_options(millrace_options INTERFACE
  -Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Woverloaded-virtual -Wno-missing-field-initializers -Werror)
# GCC 12 reports copies of an empty std::optional as uninitialized reads (GCC bug 80635).
target_compile_options(millrace_options INTERFACE $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
# Clang finds a deprecated call inside libstdc++ 12.
target_compile_options(millrace_options INTERFACE $<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)

# millrace_layer(NAME [USES layer...] [PRECOMPILE header...]): a library of every source below this folder.
function(millrace_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "USES;PRECOMPILE")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
  foreach(source IN LISTS sources)
    # Only the readers guide the fuzzer; the rest would just run slower.
    if(MILLRACE_FUZZ AND source MATCHES "/(core/(design|base|survey|validate/readers)/|core/validate/benchmark|core/edit/requirement_list|catalog/price_(list|sheet))")
      set_source_files_properties(${source} PROPERTIES COMPILE_OPTIONS "-O1;-fsanitize=fuzzer-no-link")
    endif()
  endforeach()
  add_library(millrace_${name} STATIC ${sources})
  millrace_bundle(millrace_${name} ${layer_PRECOMPILE})
  list(TRANSFORM layer_USES PREPEND millrace_)
  target_link_libraries(millrace_${name} PUBLIC millrace_options ${layer_USES})
endfunction()

# millrace_resources(TARGET FOLDER): builds resources/FOLDER into the target, as :/FOLDER/...
function(millrace_resources target folder)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/${folder}/*)
  qt_add_resources(${target} ${folder} PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${files})
endfunction()
