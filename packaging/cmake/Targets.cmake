# The settings that every target shares, and the function that makes a folder into a library.

find_program(MUSTER_CCACHE ccache)
if(MUSTER_CCACHE AND CMAKE_UNITY_BUILD AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER "${MUSTER_CCACHE}")
endif()

# The moc of Qt 6.4 cannot parse GCC's <concepts>. This is that header's include guard.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)
# No header is generated, so a folder need not wait for those that it links before it is compiled.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)

add_library(muster_options INTERFACE)
target_include_directories(muster_options INTERFACE "${PROJECT_SOURCE_DIR}")
target_compile_definitions(muster_options INTERFACE MUSTER_VERSION="${PROJECT_VERSION}")
if(MSVC)
    target_compile_options(muster_options INTERFACE /W4 /utf-8 $<$<BOOL:${MUSTER_WERROR}>:/WX>)
else()
    target_compile_options(muster_options INTERFACE
        -Wall -Wextra -Wpedantic -Wconversion -Wno-sign-conversion -Wshadow -Wno-missing-field-initializers
        # GCC 12 reports these two falsely inside std::string and std::optional when it optimises.
        $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict -Wno-maybe-uninitialized>
        $<$<BOOL:${MUSTER_WERROR}>:-Werror>)
endif()
if(MINGW)
    # Unoptimised, a batch has more sections than an ordinary object file can hold.
    add_compile_options(-Wa,-mbig-obj)
    # As much stack as Linux gives, where the limits on nested input were tested.
    add_link_options(LINKER:--stack,8388608)
endif()
if(MUSTER_SANITIZE)
    target_compile_options(muster_options INTERFACE
        -fsanitize=${MUSTER_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    target_link_options(muster_options INTERFACE -fsanitize=${MUSTER_SANITIZE})
endif()

# Optimising a test costs more time than it saves.
set(MUSTER_UNOPTIMISED $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)

set(MUSTER_HEADERS_std <algorithm> <array> <chrono> <functional> <map> <memory> <optional> <set> <span>
    <string> <variant> <vector> <tl/expected.hpp>)
# Only what most folders include: a whole module of Qt takes longer to precompile than it saves.
set(MUSTER_HEADERS_core ${MUSTER_HEADERS_std} <QCoreApplication> <QFile> <QJsonArray> <QJsonObject> <QLocale>
    <QRegularExpression>)
set(MUSTER_HEADERS_widgets ${MUSTER_HEADERS_core} <QAbstractItemView> <QApplication> <QComboBox> <QDialog>
    <QFormLayout> <QKeyEvent> <QLabel> <QLineEdit> <QPainter> <QPushButton>)
# Nearly every batch needs these too. File by file, an edit to one of them should rebuild only what includes it.
if(CMAKE_UNITY_BUILD)
    list(APPEND MUSTER_HEADERS_core <core/campaign/change.h> <core/text/failure.h>)
    list(APPEND MUSTER_HEADERS_widgets <ui/common/workspace.h>)
endif()
set(MUSTER_QT_core Qt6::Core)
set(MUSTER_QT_widgets Qt6::Widgets)

# Gives TARGET the headers of USES, which are precompiled once for all such targets. A test's are compiled apart,
# since it is not optimised.
function(muster_share_headers target uses)
    cmake_parse_arguments(ARG "TEST" "" "" ${ARGN})
    set(holder muster_headers_${uses})
    if(ARG_TEST)
        string(APPEND holder _test)
    endif()
    if(NOT TARGET ${holder})
        file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/nothing.cpp" CONTENT "")
        add_library(${holder} OBJECT "${PROJECT_BINARY_DIR}/nothing.cpp")
        target_link_libraries(${holder} PRIVATE muster_options tl::expected ${MUSTER_QT_${uses}})
        target_precompile_headers(${holder} PRIVATE ${MUSTER_HEADERS_${uses}})
        if(ARG_TEST)
            target_precompile_headers(${holder} PRIVATE <gmock/gmock.h>)
            target_link_libraries(${holder} PRIVATE GTest::gmock)
            target_compile_options(${holder} PRIVATE ${MUSTER_UNOPTIMISED})
        endif()
    endif()
    target_precompile_headers(${target} REUSE_FROM ${holder})
    if(ARG_TEST)
        target_compile_options(${target} PRIVATE ${MUSTER_UNOPTIMISED})
    endif()
endfunction()

# Gives TARGET every source in the current folder, and in the subfolders that are named after it.
function(muster_folder_sources target)
    set(patterns *.cpp *.h)
    foreach(folder IN LISTS ARGN)
        list(APPEND patterns ${folder}/*.cpp ${folder}/*.h)
    endforeach()
    file(GLOB sources CONFIGURE_DEPENDS ${patterns})
    target_sources(${target} PRIVATE ${sources})
    target_link_libraries(${target} PUBLIC muster_options)
endfunction()

# muster_library(NAME USES std|core|widgets [FOLDERS subfolder...] LINKS target...) makes the current folder
# muster_NAME. USES is how much of Qt it needs. Any but a folder of widgets must ask for AUTOMOC itself.
function(muster_library name)
    cmake_parse_arguments(ARG "" "USES" "FOLDERS;LINKS" ${ARGN})
    add_library(muster_${name} STATIC)
    muster_folder_sources(muster_${name} ${ARG_FOLDERS})
    muster_share_headers(muster_${name} ${ARG_USES})
    target_link_libraries(muster_${name} PUBLIC ${ARG_LINKS})
    if(ARG_USES STREQUAL "widgets")
        set_target_properties(muster_${name} PROPERTIES AUTOMOC ON)
    endif()
endfunction()

# Adds each folder below the current one that has a CMakeLists.txt.
function(muster_add_folders)
    file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
    foreach(list IN LISTS lists)
        cmake_path(GET list PARENT_PATH folder)
        add_subdirectory("${folder}")
    endforeach()
endfunction()
