#include "formats/Address.h"

#include "formats/Files.h"

#include <QDir>
#include <QRegularExpression>

namespace pottery
{
namespace
{

struct Addresses {
    DECLARE_MESSAGES(Addresses)
};

QUrl httpUrlFrom(const QString& text, const QString& examples)
{
    const QUrl url(text);
    if (!url.isValid() || url.host().isEmpty() || url.hasFragment() ||
        !QStringList{"http", "https"}.contains(url.scheme()))
        throw FileError(Addresses::tr("must be an address such as %1").arg(examples));
    if (!url.userInfo().isEmpty())
        throw FileError(Addresses::tr("must not have a user name or a password in it"));
    QUrl tidy = url.adjusted(QUrl::NormalizePathSegments | QUrl::StripTrailingSlash);
    if (tidy.path() == "/")
        tidy.setPath({});
    return tidy;
}

} // namespace

Address addressFrom(const QString& text)
{
    if (QDir::isAbsolutePath(text) && !text.startsWith(':'))
        return {Address::Kind::Folder, QUrl::fromLocalFile(QDir::cleanPath(text))};
    if (text.startsWith("file://", Qt::CaseInsensitive))
        return addressFrom(QUrl(text).toLocalFile());
    const QString s3 = "s3+";
    if (!text.startsWith(s3, Qt::CaseInsensitive))
        return {Address::Kind::WebDav, httpUrlFrom(text, "https://host/pottery, s3+https://host/bucket, /mnt/pottery")};
    const QString example = "s3+https://s3.eu-west-1.amazonaws.com/bucket";
    const QUrl url = httpUrlFrom(text.sliced(s3.size()), example);
    // With no path the bucket is named in the host, so that must be more than a store's own name or number.
    static const QRegularExpression bucketInHost(
        R"(^[^.]+\.(s3|oss|obs|cos)[.-]|^(?!(s3|oss|obs|cos)[.-]|[\d.]+$)[^.]+\.(.+\..+|localhost)$)");
    if (url.path().isEmpty() && !url.host().contains(bucketInHost))
        throw FileError(Addresses::tr("must be an address such as %1").arg(example));
    return {Address::Kind::S3, url};
}

QUrl webAddressFrom(const QString& text)
{
    return httpUrlFrom(text, "https://host/pottery");
}

} // namespace pottery
