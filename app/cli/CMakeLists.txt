add_executable(muster-cli)
muster_folder_sources(muster-cli core)
target_link_libraries(muster-cli PRIVATE CLI11::CLI11 muster_operations muster_sheets)
