#pragma once

#include "sharing/Target.h"

#include <QMap>

namespace pottery
{

/// Requests to one server, over a connection that is kept open. TLS is always verified, and no redirect is followed.
class Http
{
    DECLARE_MESSAGES(Http)

public:
    struct Request {
        QByteArray method = "GET";
        QUrl url;
        QByteArrayList headers;
        QByteArray body;
        /// An answer that is larger is refused with a FileError.
        int mostMegabytes = 16;
    };
    struct Answer {
        int status = 0;
        QByteArray body;
        /// By their names in lower case.
        QMap<QByteArray, QByteArray> headers;

        [[nodiscard]] bool isSuccess() const { return status / 100 == 2; }
        [[nodiscard]] bool isMissing() const { return status == 404; }
    };

    /// With a `region`, requests are signed for S3. Otherwise a user is let in by Basic or Digest authentication.
    Http(const Server& server, std::stop_token stop, const QString& region = {});

    /// Throws ServerTrouble if no answer comes.
    Answer ask(const Request& request);
    /// Throws ServerTrouble that says what an unwelcome answer means.
    [[noreturn]] static void refuse(const Answer& answer);
    [[noreturn]] static void refuseListing();

private:
    Answer askOnce(const Request& request);

    std::unique_ptr<void, void (*)(void*)> m_curl;
    std::stop_token m_stop;
    /// libcurl's bits for the ways in which a password may be given, or 0 if there is none to give.
    unsigned long m_schemes = 0;
};

/// `base`, with `path` after its own and no query.
QUrl urlUnder(QUrl base, const QString& path);

} // namespace pottery
