millrace_layer(ui USES catalog core)
millrace_resources(millrace_ui icons)
set_target_properties(millrace_ui PROPERTIES AUTOMOC ON)
target_link_libraries(millrace_ui PUBLIC Qt6::Widgets PRIVATE Qt6::Svg Qt6::Concurrent Qt6::Charts)
