muster_library(ui_shell USES widgets LINKS
    muster_samples muster_ui_battle muster_ui_exchange muster_ui_help muster_ui_officers muster_ui_print
    muster_ui_reports muster_ui_roster muster_ui_results muster_ui_rules muster_ui_recovery muster_ui_scores
    muster_ui_today muster_ui_upgrade)
