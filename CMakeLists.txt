cmake_minimum_required(VERSION 3.25)
project(Millrace VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/bin)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Sql Xml Widgets Svg Concurrent Charts)
find_package(ICU REQUIRED COMPONENTS i18n)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(yaml-cpp 0.7 REQUIRED)
find_library(XLSXWRITER xlsxwriter REQUIRED)
find_library(QPDF qpdf REQUIRED)
find_library(LIBZIP zip REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(ORCUS REQUIRED IMPORTED_TARGET liborcus-0.17 libixion-0.17)
# Its own pkg-config file names a folder that does not exist.
find_library(ORCUS_MODEL orcus-spreadsheet-model-0.17 REQUIRED)

include(packaging/Layers.cmake)
include(CTest)

add_subdirectory(core)
add_subdirectory(catalog)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(packaging)

add_custom_target(check_includes
  COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -P ${PROJECT_SOURCE_DIR}/packaging/CheckIncludes.cmake)
add_dependencies(millrace check_includes)

if(BUILD_TESTING)
  add_subdirectory(tests)
endif()
