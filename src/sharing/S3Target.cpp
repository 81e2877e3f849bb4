#include "sharing/Http.h"

#include <QCryptographicHash>
#include <QRegularExpression>
#include <QUrlQuery>
#include <QXmlStreamReader>

namespace pottery
{
namespace
{

/// A bucket serves a file as what it was told on upload.
QByteArray typeOf(const QString& path)
{
    static const QMap<QString, QByteArray> types{
        {"html", "text/html; charset=utf-8"}, {"jpg", "image/jpeg"},        {"js", "text/javascript"},
        {"json", "application/json"},         {"glb", "model/gltf-binary"}, {"stl", "model/stl"}};
    return types.value(QFileInfo(path).suffix(), "application/octet-stream");
}

/// How long a cache may serve it, and so how long a page that has been removed may linger. The example configurations
/// for web servers say the same.
QByteArray cachingOf(const QString& path)
{
    return path.startsWith("pots/") ? "max-age=300" : path.startsWith("viewer/") ? "max-age=31536000" : "no-cache";
}

/// libcurl signs a path as it stands, and a store checks that against the path with every sign escaped.
QUrl withPath(QUrl url, const QString& path)
{
    url.setPath(QUrl::toPercentEncoding(path, "/"), QUrl::StrictMode);
    return url.adjusted(QUrl::RemoveQuery);
}

bool isListing(const Http::Answer& answer)
{
    QXmlStreamReader xml(answer.body);
    return answer.isSuccess() && xml.readNextStartElement() && xml.name() == u"ListBucketResult";
}

class S3Target : public Target
{
    DECLARE_MESSAGES(S3Target)

public:
    S3Target(const Server& server, const std::stop_token& stop)
        : m_base(server.address.url), m_http(server, stop, s3RegionOf(m_base)),
          m_isBucketInHost(m_base.path().isEmpty())
    {
    }

    void put(const QString& path, const QByteArray& bytes) override
    {
        if (m_base.path().isEmpty() && !m_hasListed)
            list("viewer"); // if the host names no bucket after all, a PUT would make one
        ask({"PUT", urlOf(path), {"Content-Type: " + typeOf(path), "Cache-Control: " + cachingOf(path)}, bytes});
    }

    std::optional<QByteArray> get(const QString& path, int mostMegabytes) override
    {
        return ask({.url = urlOf(path), .mostMegabytes = mostMegabytes});
    }

    QStringList list(const QString& folder) override
    {
        constexpr int mostPages = 1000;
        QStringList names;
        QString token;
        for (int page = 0; page < mostPages && names.size() <= mostListed; ++page) {
            const QByteArray xml = pageOf(folder, token);
            token = readPage(xml, prefixOf(folder), names);
            if (token.isEmpty())
                return names;
        }
        Http::refuseListing();
    }

    void removeFolder(const QString& folder) override
    {
        static const QRegularExpression plainName(QRegularExpression::anchoredPattern(R"([a-z]+\.[a-z]+)"));
        for (const QString& name : list(folder).filter(plainName))
            ask({"DELETE", urlOf(folder + '/' + name)});
    }

private:
    [[nodiscard]] QUrl urlOf(const QString& path) const { return withPath(m_base, m_base.path() + '/' + path); }

    [[nodiscard]] QString prefixOf(const QString& folder) const
    {
        return (m_base.path() + '/' + folder + '/').section('/', m_isBucketInHost ? 1 : 2);
    }

    Http::Answer send(Http::Request request)
    {
        request.headers << "x-amz-content-sha256: " +
                               QCryptographicHash::hash(request.body, QCryptographicHash::Sha256).toHex();
        return m_http.ask(request);
    }

    /// Nothing if there is no such key.
    std::optional<QByteArray> ask(const Http::Request& request)
    {
        const Http::Answer answer = send(request);
        if (answer.isMissing() && request.method != "PUT")
            return std::nullopt;
        if (!answer.isSuccess())
            refuse(answer);
        return answer.body;
    }

    /// An address does not say whether its path begins with the bucket or with a folder. Only a listing is asked for
    /// differently, so the first tries both.
    QByteArray pageOf(const QString& folder, const QString& token)
    {
        const auto askForPage = [&] {
            QUrl bucket = withPath(m_base, m_isBucketInHost ? "/" : m_base.path().section('/', 0, 1));
            // libcurl signs the query as it stands, so its keys must be in order and its values fully escaped.
            bucket.setQuery(
                (token.isEmpty() ? QByteArray() : "continuation-token=" + QUrl::toPercentEncoding(token) + '&') +
                "list-type=2&prefix=" + QUrl::toPercentEncoding(prefixOf(folder)));
            return send({.url = bucket});
        };
        Http::Answer answer = askForPage();
        if (!isListing(answer) && !m_hasListed && !m_isBucketInHost) {
            m_isBucketInHost = true;
            const Http::Answer other = askForPage();
            m_isBucketInHost = isListing(other);
            answer = m_isBucketInHost || answer.body.contains("NoSuchKey") ? other : answer;
        }
        if (!answer.isSuccess())
            refuse(answer);
        if (!isListing(answer))
            Http::refuseListing();
        m_hasListed = true;
        return answer.body;
    }

    [[noreturn]] void refuse(const Http::Answer& answer) const
    {
        static const QRegularExpression named("<Region>([a-z0-9-]{1,40})</Region>");
        static const QRegularExpression aboutRegion("<Code>(PermanentRedirect|InvalidRegion|IllegalLocationConstraint)"
                                                    "|AuthorizationHeaderMalformed.*region");
        const QString used = s3RegionOf(m_base);
        QString right = named.match(answer.body).captured(1);
        if (right.isEmpty())
            right = excerpt(answer.headers.value("x-amz-bucket-region"));
        if (!right.isEmpty() && right != used) {
            throw ServerTrouble(
                tr("The region %1 is wrong: the bucket is in %2. Put that in the address, or add %3 to it.")
                    .arg(used, right, "?region=" + right));
        }
        if (QString(answer.body).contains(aboutRegion))
            throw ServerTrouble(tr("The region %1 is wrong. Put the bucket's own in the address.").arg(used));
        Http::refuse(answer);
    }

    /// Returns the token for the next page, if there is one.
    static QString readPage(const QByteArray& page, const QString& prefix, QStringList& names)
    {
        QXmlStreamReader xml(page);
        QString token;
        bool isCutShort = false;
        while (!xml.atEnd()) {
            if (xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            if (xml.name() == u"NextContinuationToken")
                token = xml.readElementText();
            else if (xml.name() == u"IsTruncated")
                isCutShort = xml.readElementText() == "true";
            else if (const QString key = xml.name() == u"Key" ? xml.readElementText() : QString();
                     key.startsWith(prefix))
                names.append(key.sliced(prefix.size()));
        }
        if (xml.hasError() || (isCutShort && token.isEmpty()))
            Http::refuseListing();
        return isCutShort ? token : QString();
    }

    QUrl m_base;
    Http m_http;
    bool m_isBucketInHost;
    bool m_hasListed = false;
};

} // namespace

QString s3RegionOf(const QUrl& url)
{
    static const QRegularExpression inHost(
        R"((?|(?:^|\.)(?:s3|obs)[.-](?:dualstack\.)?(?!oss-)([a-z]+(?:-[a-z]+)+-\d+)\.)"
        R"(|\.(?:oss-|cos\.)([a-z]{2}-[a-z0-9-]+?)(?:-internal)?\.))");
    static const QRegularExpression notInAName("[^a-z0-9-]");
    QString region = QUrlQuery(url).queryItemValue("region").toLower().remove(notInAName);
    if (region.isEmpty())
        region = inHost.match(url.host()).captured(1);
    return region.isEmpty() ? "us-east-1" : region;
}

std::unique_ptr<Target> s3Target(const Server& server, const std::stop_token& stop)
{
    return std::make_unique<S3Target>(server, stop);
}

} // namespace pottery
