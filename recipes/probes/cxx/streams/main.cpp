#include <fstream>
#include <iomanip>
#include <iostream>
#include <sstream>

int main() {
  int count;
  double scale;
  std::string word;
  std::cin >> count >> scale >> word;
  std::cout << count << ' ' << scale << ' ' << word << '\n';

  std::cout << std::hex << std::showbase << 255 << std::dec << ' ' << -9000000000LL << ' '
            << std::boolalpha << true << ' ' << std::setw(8) << std::setfill('*') << std::fixed
            << std::setprecision(2) << 3.14159 << ' ' << 2.5L << ' ' << std::hexfloat << 0.75
            << std::defaultfloat << '\n';

  std::istringstream numbers("1.25 18446744073709551615 x");
  long double real;
  unsigned long long largest;
  numbers >> real >> largest;
  std::cout << std::setprecision(6) << real << ' ' << largest << ", then fails "
            << !(numbers >> count) << '\n';

  std::ofstream("lines.txt") << "first line\nsecond line\n";
  std::fstream file("lines.txt");
  file.seekp(6) << "LINE";
  file.seekg(0);
  for (std::string line; std::getline(file, line);)
    std::cout << line << '\n';
  file.clear();
  std::cout << "size " << file.seekg(0, std::ios::end).tellg() << '\n';

  std::ifstream missing;
  missing.exceptions(std::ios::failbit);
  try {
    missing.open("missing.txt");
  } catch (const std::ios::failure &error) {
    std::cout << "failure in category " << error.code().category().name() << '\n';
  }

  const std::locale c("C");
  std::cout << c.name() << ' ' << std::toupper('q', c) << ' ' << std::ispunct('!', c) << ' '
            << std::isalpha('\xe9', c) << std::endl;
}
