add_executable(muster-cli)
muster_folder_sources(muster-cli core)
target_link_libraries(muster-cli PRIVATE
    CLI11::CLI11
    muster_store
    $<TARGET_NAME_IF_EXISTS:muster_operations>
    $<TARGET_NAME_IF_EXISTS:muster_sheets>
)
if(NOT CMAKE_UNITY_BUILD)
    target_precompile_headers(muster-cli PRIVATE <CLI/CLI.hpp>)
endif()
