#include "translator/platform/process.h"

#include "translator/platform/failure.h"
#include "translator/platform/windows/system.h"

// It needs windows.h first.
#include <shellapi.h>

namespace pirbridge::platform {
namespace {

/// As the C library of the new process takes it apart: backslashes count as such, except before a quote.
std::string asOneArgument(const std::string& word) {
  std::string text = "\"";
  size_t backslashes = 0;
  for (const char letter : word) {
    text.append(letter == '"' ? backslashes + 1 : 0, '\\');
    text += letter;
    backslashes = letter == '\\' ? backslashes + 1 : 0;
  }
  return text.append(backslashes, '\\') + '"';
}

Handle inheritedLog(const std::string& path) {
  Handle log = openFile(path, FILE_APPEND_DATA | FILE_READ_ATTRIBUTES | SYNCHRONIZE, kShareAll, OPEN_ALWAYS);
  SetHandleInformation(nativeOf(log), HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
  return log;
}

}  // namespace

uint64_t ownProcessId() { return GetCurrentProcessId(); }

std::string ownProgram() {
  return narrowed(filledBy([](wchar_t* text, DWORD size) { return GetModuleFileNameW(nullptr, text, size); }));
}

std::vector<std::string> ownArguments(int count, const char* const* /*arguments*/) {
  wchar_t** const wide = CommandLineToArgvW(GetCommandLineW(), &count);
  std::vector<std::string> words;
  for (int index = 0; wide != nullptr && index < count; ++index) {
    words.push_back(narrowed(wide[index]));
  }
  LocalFree(static_cast<void*>(wide));
  return words;
}

std::string usualPython() { return "python"; }

Ending runProgram(const std::vector<std::string>& words, const std::string& output, const std::string& errors) {
  std::wstring line;
  for (const std::string& word : words) {
    line += (line.empty() ? L"" : L" ") + widened(asOneArgument(word));
  }
  const Handle outputLog = inheritedLog(output);
  const Handle errorLog = inheritedLog(errors);
  STARTUPINFOW start = {};
  start.cb = sizeof start;
  start.dwFlags = STARTF_USESTDHANDLES;
  start.hStdOutput = nativeOf(outputLog);
  start.hStdError = nativeOf(errorLog);
  // The current folder may be a downloaded model's, and must not come before the PATH.
  SetEnvironmentVariableW(L"NoDefaultCurrentDirectoryInExePath", L"1");
  PROCESS_INFORMATION started = {};
  if (CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE, 0, nullptr, nullptr, &start, &started) == 0) {
    return {wordsFor(lastFailure())};
  }
  const Handle thread = owning(started.hThread);
  const Handle process = owning(started.hProcess);
  WaitForSingleObject(started.hProcess, INFINITE);
  DWORD code = 0;
  GetExitCodeProcess(started.hProcess, &code);
  // The code of a crash has its highest bit set.
  return {.exitCode = static_cast<int>(code)};
}

}  // namespace pirbridge::platform
