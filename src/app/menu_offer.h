#pragma once

#include "app/banner.h"

namespace reckoner::app {

/// Offers to add a bundle to the application menu, until the user accepts or closes the offer.
class MenuOffer : public Banner {
    Q_OBJECT

public:
    /// The bundle's launcher, which names itself while it is not installed. Empty if there is nothing to offer.
    static QString pendingInstaller();

    MenuOffer(const QString& installer, QWidget* parent);

signals:
    void added(const QString& confirmation);

private:
    void install(const QString& installer, QWidget& button);
};

} // namespace reckoner::app
