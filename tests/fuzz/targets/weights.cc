#include "tests/fuzz/support/harness.h"
#include "translator/files/record.h"

void pirbridge::fuzz::check(std::string_view input) {
  const files::Source source = files::Source::over(input);
  for (const Type::Kind kind : {Type::Kind::Dense, Type::Kind::Rows}) {
    attempt([&] {
      for (files::Cursor cursor(source); cursor.remaining() > 0;) {
        files::readRecord(cursor, kind);
      }
    });
  }
}
