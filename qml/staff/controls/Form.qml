import QtQuick

// A column of SettingRows.
Column {
    width: parent.width
}
