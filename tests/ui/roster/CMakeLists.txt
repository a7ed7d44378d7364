muster_tests(ui_roster USES widgets LINKS muster_test_window)
target_sources(ui_roster_tests PRIVATE ../../core/store/random_edits.cpp)
