millrace_layer(ui USES catalog core
  PRECOMPILE <QApplication> <QBoxLayout> <QComboBox> <QDialog> <QLabel> <QLineEdit> <QMenu> <QPainter> <QPushButton> <QTimer>)
millrace_resources(millrace_ui icons)
millrace_resources(millrace_ui office)
file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/*.png)
qt_add_resources(millrace_ui manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${manual})
set_target_properties(millrace_ui PROPERTIES AUTOMOC ON)
target_link_libraries(millrace_ui PUBLIC Qt6::Widgets PRIVATE Qt6::Svg Qt6::Concurrent Qt6::Charts Qt6::Xml ${QPDF})
