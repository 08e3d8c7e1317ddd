#include <fstream>
#include <iostream>
#include <sstream>

int main() {
  std::wstring word;
  int number;
  std::wcin >> word >> number;
  std::wcout << word << L' ' << number << L' ' << "narrow" << L'\n';

  std::wostringstream text;
  text << L"\u20ac" << 1.5;
  std::wcout << text.str().size() << L" characters, first " << long{text.str()[0]} << L'\n';
  std::wcout << std::to_wstring(2.25) << L' ' << std::stoi(L"-17") << L' ' << std::stod(L"1e2")
             << L'\n';

  std::wofstream("wide.txt") << L"through a file " << 7 << L'\n';
  std::wifstream file("wide.txt");
  std::getline(file, word);
  std::wcout << word << L' ' << std::toupper(L'w', std::locale()) << std::endl;
}
