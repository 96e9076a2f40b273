millrace_layer(catalog USES core)
millrace_resources(millrace_catalog catalog)
millrace_resources(millrace_catalog examples)
target_link_libraries(millrace_catalog PRIVATE Qt6::Sql)
