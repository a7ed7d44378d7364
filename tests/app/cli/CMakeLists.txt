muster_tests(cli USES core)
add_dependencies(cli_tests muster-cli)
target_compile_definitions(cli_tests PRIVATE DOCS="${PROJECT_SOURCE_DIR}/docs")
