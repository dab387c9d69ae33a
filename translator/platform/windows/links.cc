#include "translator/platform/links.h"

#include "translator/platform/windows/system.h"

namespace pirbridge::platform {

bool makesSymbolicLinks() { return false; }

bool isJunction(const std::string& path) {
  const DWORD flags = FILE_FLAG_BACKUP_SEMANTICS | FILE_FLAG_OPEN_REPARSE_POINT;
  const Handle folder = openFile(path, FILE_READ_ATTRIBUTES, kShareAll, OPEN_EXISTING, flags);
  FILE_ATTRIBUTE_TAG_INFO facts = {};
  // OneDrive's folders are reparse points too, but stand for no other name.
  return folder && GetFileInformationByHandleEx(nativeOf(folder), FileAttributeTagInfo, &facts, sizeof facts) != 0 &&
         (facts.FileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0 && IsReparseTagNameSurrogate(facts.ReparseTag);
}

}  // namespace pirbridge::platform
