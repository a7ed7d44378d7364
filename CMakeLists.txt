cmake_minimum_required(VERSION 3.25)
project(Muster VERSION 3.0.0 DESCRIPTION "A wargame game master's roster, scores and dice" LANGUAGES C CXX)

option(MUSTER_TESTS "Build the tests" ON)
option(MUSTER_WERROR "Treat compiler warnings as errors" OFF)
set(MUSTER_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Concurrent Gui Widgets Sql PrintSupport)
find_package(tl-expected REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(CLI11 REQUIRED)
find_package(PkgConfig REQUIRED)

include(packaging/cmake/Targets.cmake)

add_subdirectory(resources)
add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)

include(packaging/cmake/Install.cmake)

if(MUSTER_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
