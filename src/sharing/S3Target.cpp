#include "sharing/Http.h"

#include <QCryptographicHash>
#include <QRegularExpression>
#include <QUrlQuery>
#include <QXmlStreamReader>

namespace pottery
{
namespace
{

/// From `?region=`, or from a host such as s3.eu-west-1.amazonaws.com.
QString regionOf(const QUrl& url)
{
    static const QRegularExpression inHost(R"(^s3[.-](?:dualstack\.)?([a-z]+(?:-[a-z]+)+-\d+)\.)");
    static const QRegularExpression notInAName("[^a-z0-9-]");
    QString region = QUrlQuery(url).queryItemValue("region").toLower().remove(notInAName);
    if (region.isEmpty())
        region = inHost.match(url.host()).captured(1);
    return region.isEmpty() ? "us-east-1" : region;
}

/// A bucket serves a file as what it was told on upload.
QByteArray typeOf(const QString& path)
{
    static const QMap<QString, QByteArray> types{
        {"html", "text/html; charset=utf-8"}, {"jpg", "image/jpeg"},        {"js", "text/javascript"},
        {"json", "application/json"},         {"glb", "model/gltf-binary"}, {"stl", "model/stl"}};
    return types.value(QFileInfo(path).suffix(), "application/octet-stream");
}

class S3Target : public Target
{
public:
    S3Target(const Server& server, const std::stop_token& stop)
        : m_base(server.address.url), m_http(server, stop, regionOf(m_base))
    {
    }

    void put(const QString& path, const QByteArray& bytes) override
    {
        ask({"PUT", urlUnder(m_base, path), {"Content-Type: " + typeOf(path)}, bytes});
    }

    std::optional<QByteArray> get(const QString& path, int mostMegabytes) override
    {
        return ask({.url = urlUnder(m_base, path), .mostMegabytes = mostMegabytes});
    }

    QStringList list(const QString& folder) override
    {
        constexpr int mostPages = 1000;
        const QString prefix = urlUnder(m_base, folder + '/').path().section('/', 2);
        QUrl bucket = m_base;
        bucket.setPath(m_base.path().section('/', 0, 1));
        QStringList names;
        QString token;
        for (int page = 0; page < mostPages && names.size() <= mostListed; ++page) {
            // libcurl signs the query as it stands, so its keys must be in order and its values fully escaped.
            bucket.setQuery(
                (token.isEmpty() ? QByteArray() : "continuation-token=" + QUrl::toPercentEncoding(token) + '&') +
                "list-type=2&prefix=" + QUrl::toPercentEncoding(prefix));
            token = readPage(ask({.url = bucket}).value_or(QByteArray()), prefix, names);
            if (token.isEmpty())
                return names;
        }
        Http::refuseListing();
    }

    void removeFolder(const QString& folder) override
    {
        static const QRegularExpression plainName(QRegularExpression::anchoredPattern(R"([a-z]+\.[a-z]+)"));
        for (const QString& name : list(folder).filter(plainName))
            ask({"DELETE", urlUnder(m_base, folder + '/' + name)});
    }

private:
    /// Nothing if there is no such key.
    std::optional<QByteArray> ask(Http::Request request)
    {
        request.headers << "x-amz-content-sha256: " +
                               QCryptographicHash::hash(request.body, QCryptographicHash::Sha256).toHex();
        const Http::Answer answer = m_http.ask(request);
        if (answer.isMissing() && request.method != "PUT")
            return std::nullopt;
        if (!answer.isSuccess())
            Http::refuse(answer);
        return answer.body;
    }

    /// Returns the token for the next page, if there is one.
    static QString readPage(const QByteArray& page, const QString& prefix, QStringList& names)
    {
        QXmlStreamReader xml(page);
        if (!xml.readNextStartElement() || xml.name() != u"ListBucketResult")
            Http::refuseListing();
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
};

} // namespace

std::unique_ptr<Target> s3Target(const Server& server, const std::stop_token& stop)
{
    return std::make_unique<S3Target>(server, stop);
}

} // namespace pottery
