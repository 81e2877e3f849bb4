#pragma once

#include "formats/Address.h"
#include "storage/DataFolder.h"

#include <QVariantMap>

#include <chrono>

namespace pottery
{

/// A place to share pots, and how to get in.
struct Server {
    Address address;
    /// For S3, the access key and the secret key.
    QString user;
    QString secret;
    /// How long it may take to connect, or stall, before it is given up for now.
    std::chrono::seconds patience{20};

    /// The one that a kiosk's settings name.
    [[nodiscard]] static Server of(const DataFolder& folder, const QVariantMap& settings);

    /// POTTERY_SERVER_USER and POTTERY_SERVER_SECRET come first, where they are set.
    void takeFromEnvironment();
};

/// Where phones read what a kiosk shares. Empty if it shares nothing, or nothing is public.
QUrl publicAddressOf(const QVariantMap& settings);

/// A data folder keeps the secret apart from its settings, where only its owner reads it. Empty is none.
QString readSecret(const DataFolder& folder);
void writeSecret(const DataFolder& folder, const QString& secret);

} // namespace pottery
