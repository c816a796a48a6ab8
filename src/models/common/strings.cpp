#include "models/common/strings.h"

#include "engines/common/text.h"

namespace reckoner {

QString toQt(const Error& error) {
    const QString sentence = toQt(capitalised(describe(error)));
    return sentence.endsWith('.') || sentence.endsWith('?') ? sentence : sentence + '.';
}

} // namespace reckoner
