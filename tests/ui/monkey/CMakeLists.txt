muster_tests(ui_monkey USES widgets LINKS muster_test_window)
target_sources(ui_monkey_tests PRIVATE ../../core/store/random_edits.cpp)
