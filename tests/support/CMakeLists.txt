add_library(muster_test_support STATIC campaigns.cpp program.cpp)
target_link_libraries(muster_test_support PUBLIC muster_store GTest::gmock)
target_compile_definitions(muster_test_support PRIVATE MUSTER_CLI="$<TARGET_FILE:muster-cli>")

add_library(muster_test_core_main STATIC core_main.cpp)
target_link_libraries(muster_test_core_main PUBLIC muster_test_support)

add_library(muster_test_widgets STATIC widgets.cpp widgets_main.cpp)
target_link_libraries(muster_test_widgets PUBLIC muster_test_support muster_ui_common Qt6::Test)

add_library(muster_test_window STATIC window_test.cpp)
target_link_libraries(muster_test_window PUBLIC muster_test_widgets muster_ui_shell)

muster_share_headers(muster_test_support core TEST)
muster_share_headers(muster_test_core_main core TEST)
muster_share_headers(muster_test_widgets widgets TEST)
muster_share_headers(muster_test_window widgets TEST)

if(WIN32 AND CMAKE_CROSSCOMPILING)
    add_subdirectory(wine)
endif()
