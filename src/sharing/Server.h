#pragma once

#include "formats/Address.h"
#include "storage/DataFolder.h"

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

    /// POTTERY_SERVER_USER and POTTERY_SERVER_SECRET come first, where they are set.
    void takeFromEnvironment();
};

/// A data folder keeps the secret apart from its settings, where only its owner reads it. Empty is none.
QString readSecret(const DataFolder& folder);
void writeSecret(const DataFolder& folder, const QString& secret);

} // namespace pottery
