file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(millrace ${sources})
target_compile_definitions(millrace PRIVATE MILLRACE_VERSION="${PROJECT_VERSION}")
target_link_libraries(millrace PRIVATE millrace_ui)
