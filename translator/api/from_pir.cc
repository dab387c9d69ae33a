#include "compat/refusal.h"
#include "translator/api/job.h"

namespace pirbridge::api {

void translateFromPir(Job& /*job*/) { refuse("the program is PIR already, and only legacy programs can be read"); }

}  // namespace pirbridge::api
