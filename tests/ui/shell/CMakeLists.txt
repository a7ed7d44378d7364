muster_tests(ui_shell USES widgets LINKS muster_test_window)
add_dependencies(ui_shell_tests muster-cli)
target_compile_definitions(ui_shell_tests PRIVATE KEPT_FILES="${PROJECT_SOURCE_DIR}/tests/core/store/fixtures")
