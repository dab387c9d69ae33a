# The library as the browser page's worker calls it. tools/release/web_page.py builds it, and puts it into the page.
file(GLOB module_sources CONFIGURE_DEPENDS *.cc)
add_executable(pirbridge_module ${module_sources} ${PROJECT_SOURCE_DIR}/tools/cli/text.cc)
target_include_directories(pirbridge_module PRIVATE ${PROJECT_SOURCE_DIR}/tools)
target_link_libraries(pirbridge_module PRIVATE pirbridge_core nlohmann_json::nlohmann_json)
set_target_properties(pirbridge_module PROPERTIES SUFFIX .mjs UNITY_BUILD ${PIRBRIDGE_UNITY})
target_link_options(
  pirbridge_module
  PRIVATE
  --no-entry
  -sEXPORTED_FUNCTIONS=_pirbridge_answer,_malloc,_free
  -sEXPORTED_RUNTIME_METHODS=FS,ERRNO_CODES,HEAPU8,stringToNewUTF8,UTF8ToString
  -sINCOMING_MODULE_JS_API=instantiateWasm
  -sENVIRONMENT=worker
  -sDYNAMIC_EXECUTION=0
  -sALLOW_MEMORY_GROWTH
  -sMAXIMUM_MEMORY=4GB
  # An overflow then traps, and overwrites nothing.
  -sSTACK_SIZE=2MB
  LINKER:--stack-first
  # Higher levels run Binaryen, and conda-forge's is too old for its Emscripten.
  -O1
  -sASSERTIONS=0
  -g0)
