#include "sharing/Http.h"

#include <curl/curl.h>

namespace pottery
{
namespace
{

struct Download {
    QByteArray bytes;
    qsizetype most = 0;
};

size_t collect(char* data, size_t /*one*/, size_t size, void* into)
{
    auto& download = *static_cast<Download*>(into);
    download.bytes.append(data, static_cast<qsizetype>(size));
    return download.bytes.size() > download.most ? 0 : size;
}

int checkStop(void* stop, curl_off_t /*toGet*/, curl_off_t /*got*/, curl_off_t /*toSend*/, curl_off_t /*sent*/)
{
    return static_cast<std::stop_token*>(stop)->stop_requested() ? 1 : 0;
}

Message causeOf(CURLcode code)
{
    switch (code) {
    case CURLE_COULDNT_RESOLVE_HOST:
    case CURLE_COULDNT_RESOLVE_PROXY:
    case CURLE_COULDNT_CONNECT:
        return Http::tr("The server cannot be reached. Check the network and the address.");
    case CURLE_OPERATION_TIMEDOUT:
        return Http::tr("The server did not answer in time.");
    case CURLE_PEER_FAILED_VERIFICATION:
        return Http::tr("The server's certificate is not trusted, or this PC's clock is wrong.");
    default:
        return Http::tr("The connection failed (%1).").arg(curl_easy_strerror(code));
    }
}

} // namespace

Http::Http(const Server& server, std::stop_token stop, const QString& region)
    : m_curl(curl_easy_init(), curl_easy_cleanup), m_stop(std::move(stop))
{
    constexpr long longestSeconds = 900;
    constexpr long leastBytesASecond = 200;
    const long patience = server.patience.count();
    CURL* curl = m_curl.get();
    curl_easy_setopt(curl, CURLOPT_PROTOCOLS_STR, "http,https");
    curl_easy_setopt(curl, CURLOPT_USERAGENT, "pottery-kiosk/" POTTERY_VERSION);
    curl_easy_setopt(curl, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(curl, CURLOPT_TIMEOUT, longestSeconds);
    curl_easy_setopt(curl, CURLOPT_CONNECTTIMEOUT, patience);
    curl_easy_setopt(curl, CURLOPT_LOW_SPEED_TIME, patience);
    curl_easy_setopt(curl, CURLOPT_LOW_SPEED_LIMIT, leastBytesASecond);
    curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, collect);
    curl_easy_setopt(curl, CURLOPT_NOPROGRESS, 0L);
    curl_easy_setopt(curl, CURLOPT_XFERINFOFUNCTION, checkStop);
    if (server.user.isEmpty())
        return;
    curl_easy_setopt(curl, CURLOPT_USERNAME, qUtf8Printable(server.user));
    curl_easy_setopt(curl, CURLOPT_PASSWORD, qUtf8Printable(server.secret));
    if (!region.isEmpty())
        curl_easy_setopt(curl, CURLOPT_AWS_SIGV4, qUtf8Printable("aws:amz:" + region + ":s3"));
    else // given both, libcurl asks the server first, so one that wants Digest is not sent the password in the clear
        m_schemes = server.address.url.scheme() == "https" ? CURLAUTH_BASIC : CURLAUTH_BASIC | CURLAUTH_DIGEST;
}

Http::Answer Http::ask(const Request& request)
{
    if (m_schemes == 0)
        return askOnce(request);
    const unsigned long tried = m_schemes;
    curl_easy_setopt(m_curl.get(), CURLOPT_HTTPAUTH, tried);
    Answer answer = askOnce(request);
    unsigned long offered = 0;
    curl_easy_getinfo(m_curl.get(), CURLINFO_HTTPAUTH_AVAIL, &offered);
    if ((offered & (CURLAUTH_BASIC | CURLAUTH_DIGEST)) != 0) // from now on, no request need be made twice
        m_schemes = (offered & CURLAUTH_DIGEST) != 0 ? CURLAUTH_DIGEST : CURLAUTH_BASIC;
    if (answer.status != 401 || (tried & m_schemes) != 0)
        return answer;
    curl_easy_setopt(m_curl.get(), CURLOPT_HTTPAUTH, m_schemes);
    return askOnce(request);
}

Http::Answer Http::askOnce(const Request& request)
{
    curl_slist* lines = nullptr;
    for (const QByteArray& header : request.headers)
        lines = curl_slist_append(lines, header.constData());
    const std::unique_ptr<curl_slist, void (*)(curl_slist*)> headers(lines, curl_slist_free_all);
    Download download{.most = qsizetype{request.mostMegabytes} << 20};

    CURL* curl = m_curl.get();
    curl_easy_setopt(curl, CURLOPT_URL, request.url.toEncoded().constData());
    curl_easy_setopt(curl, CURLOPT_HTTPHEADER, headers.get());
    curl_easy_setopt(curl, CURLOPT_POSTFIELDSIZE_LARGE, static_cast<curl_off_t>(request.body.size()));
    curl_easy_setopt(curl, CURLOPT_POSTFIELDS, request.body.constData());
    if (request.body.isEmpty())
        curl_easy_setopt(curl, CURLOPT_HTTPGET, 1L); // so that it sends none
    curl_easy_setopt(curl, CURLOPT_CUSTOMREQUEST, request.method.constData());
    curl_easy_setopt(curl, CURLOPT_WRITEDATA, &download);
    curl_easy_setopt(curl, CURLOPT_XFERINFODATA, &m_stop);

    const CURLcode code = m_stop.stop_requested() ? CURLE_ABORTED_BY_CALLBACK : curl_easy_perform(curl);
    if (download.bytes.size() > download.most) {
        throw FileError(Message::translate("Files", "is larger than the limit of %1 MB").arg(request.mostMegabytes));
    }
    if (code != CURLE_OK)
        throw ServerTrouble(causeOf(code));
    long status = 0;
    curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &status);
    Answer answer{static_cast<int>(status), download.bytes};
    for (curl_header* header = nullptr; (header = curl_easy_nextheader(curl, CURLH_HEADER, -1, header)) != nullptr;)
        answer.headers.insert(QByteArray(header->name).toLower(), header->value);
    return answer;
}

void Http::refuse(const Answer& answer)
{
    const int status = answer.status;
    Message cause = tr("The address is not one that pots can be stored at.");
    if (answer.body.contains("RequestTimeTooSkewed"))
        cause = tr("The server says that this PC's clock is wrong.");
    else if (status == 401 || status == 403)
        cause = tr("The server refused the user name or the password.");
    else if (status == 413)
        cause = tr("The server does not accept a file of this size.");
    else if (status == 507)
        cause = tr("The server has no room left.");
    else if (status / 100 == 3)
        cause = tr("The server has moved to another address.");
    else if (status / 100 == 5 || status == 429)
        cause = tr("The server has a fault of its own.");
    throw ServerTrouble(cause + QString(" (HTTP %1)").arg(status));
}

void Http::refuseListing()
{
    throw ServerTrouble(tr("The server's list of files cannot be read."));
}

QUrl urlUnder(QUrl base, const QString& path)
{
    // S3 takes a plus for a space.
    base.setPath(base.path(QUrl::FullyEncoded).replace('+', "%2B") + '/' + path, QUrl::StrictMode);
    return base.adjusted(QUrl::RemoveQuery);
}

} // namespace pottery
