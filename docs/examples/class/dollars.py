dollars = int(input("Please enter amount of money you would like changed: ")) / 100
cents = int(dollars * 100)
print(cents // 25, "Quarter(s)")
print(cents % 25 // 10, "Dimes(s)")
print(cents % 25 % 10 // 5, "Nickel(s)")
print(cents % 5, "Penny(ies)")
