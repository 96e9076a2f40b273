find_package(Qt6 6.4 REQUIRED COMPONENTS Test)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp support/*.h)
add_library(millrace_test_support STATIC ${support})
target_link_libraries(millrace_test_support PUBLIC millrace_catalog Qt6::Test)

# millrace_tests(FOLDER LIBRARY...): each *_test.cpp below FOLDER is one test program; other sources are its helpers.
function(millrace_tests folder)
  file(GLOB_RECURSE tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${folder}/*_test.cpp)
  file(GLOB_RECURSE helpers CONFIGURE_DEPENDS ${folder}/*.cpp)
  list(FILTER helpers EXCLUDE REGEX "_test\\.cpp$")
  set(libraries millrace_test_support ${ARGN})
  if(helpers)
    add_library(millrace_test_${folder} STATIC ${helpers})
    target_link_libraries(millrace_test_${folder} PUBLIC ${libraries})
    list(APPEND libraries millrace_test_${folder})
  endif()
  foreach(test IN LISTS tests)
    get_filename_component(name ${test} NAME_WE)
    add_executable(${name} ${test})
    set_target_properties(${name} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    target_link_libraries(${name} PRIVATE ${libraries})
    add_test(NAME ${name} COMMAND ${name})
    # Tests never touch the user's own catalog or settings.
    set(home ${CMAKE_CURRENT_BINARY_DIR}/homes/${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT 300
      ENVIRONMENT "QT_QPA_PLATFORM=offscreen;XDG_DATA_HOME=${home}/data;XDG_CONFIG_HOME=${home}/config")
  endforeach()
endfunction()

find_library(GLPK glpk REQUIRED)
millrace_tests(core ${GLPK})
millrace_tests(catalog Qt6::Sql)
millrace_tests(ui millrace_ui Qt6::Charts)
millrace_tests(app)
add_dependencies(commands_test millrace)
target_compile_definitions(commands_test PRIVATE MILLRACE_PROGRAM="$<TARGET_FILE:millrace>")

millrace_tests(accuracy Eigen3::Eigen)
foreach(reader millrace_test_accuracy design_file_test)
  target_compile_definitions(${reader} PUBLIC MILLRACE_SOURCE="${PROJECT_SOURCE_DIR}")
endforeach()

# Run by hand, through packaging/dev.
add_executable(fit tools/fit.cpp)
target_link_libraries(fit PRIVATE millrace_test_accuracy)
add_executable(solve_benchmark tools/solve_benchmark.cpp)
target_link_libraries(solve_benchmark PRIVATE millrace_test_support)
set_target_properties(fit solve_benchmark PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
