millrace_layer(core)
millrace_resources(millrace_core model)
millrace_resources(millrace_core kit)
target_link_libraries(millrace_core PUBLIC Qt6::Core PRIVATE nlohmann_json::nlohmann_json
  ICU::i18n ${LIBZIP} ${XLSXWRITER} ${YAML_CPP_LIBRARIES})
target_compile_definitions(millrace_core PRIVATE MILLRACE_VERSION="${PROJECT_VERSION}")
