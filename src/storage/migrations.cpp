#include "storage/schema.h"

namespace reckoner::storage {

QList<Migration> migrations() {
    return {{
        "CREATE TABLE documents (name TEXT PRIMARY KEY, body TEXT NOT NULL)",
    }};
}

} // namespace reckoner::storage
