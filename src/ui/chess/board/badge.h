#pragma once

class QPainter;
class QRectF;

namespace reckoner::ui {

/// A symbol on a coloured disc. It means the same on a square and beside a sentence.
enum class Badge { Yes, No, Neutral, Attack, Oddity, Check, Mate };

void paintBadge(QPainter& painter, const QRectF& area, Badge badge);

} // namespace reckoner::ui
