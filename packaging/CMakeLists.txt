include(GNUInstallDirs)

install(TARGETS millrace)
install(FILES millrace.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/millrace.svg
  DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES millrace-mime.xml RENAME millrace.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES org.millrace.Millrace.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/resources/examples DESTINATION ${CMAKE_INSTALL_DATADIR}/millrace
  FILES_MATCHING PATTERN *.millrace)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${CMAKE_INSTALL_DATADIR}/millrace)
install(FILES ${PROJECT_SOURCE_DIR}/README.md DESTINATION ${CMAKE_INSTALL_DATADIR}/millrace)
install(FILES copyright DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/millrace)

set(CPACK_PACKAGE_CONTACT "The Millrace project <millrace@example.invalid>" CACHE STRING "Who maintains the package")

# Not file(ARCHIVE_CREATE), which stamps the time into the package.
find_program(GZIP gzip)
function(install_compressed name destination)
  configure_file(${name} ${name} @ONLY)
  execute_process(COMMAND ${GZIP} -9nkf ${CMAKE_CURRENT_BINARY_DIR}/${name} COMMAND_ERROR_IS_FATAL ANY)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${name}.gz DESTINATION ${destination})
endfunction()
if(GZIP)
  install_compressed(millrace.1 ${CMAKE_INSTALL_MANDIR}/man1)
  install_compressed(changelog ${CMAKE_INSTALL_DATADIR}/doc/millrace)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME millrace)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "planner for the storage of AI clusters")
set(CPACK_PACKAGE_DESCRIPTION "Works out whether a storage design keeps its GPUs busy, and what it costs.
It writes a proposal with a risk checklist and a validation plan.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Plug-ins and fonts are loaded at run time, so the linker does not name them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libqt6sql6-sqlite, qt6-qpa-plugins, fonts-inter, fonts-liberation2")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS pandoc)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS fio)
include(CPack)
