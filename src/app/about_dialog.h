#pragma once

class QWidget;

namespace reckoner::app {

void showAboutDialog(QWidget* parent);

} // namespace reckoner::app
