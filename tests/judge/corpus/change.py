cents = int(input("Please enter amount of money you would like changed: "))
for value, name in ((25, "Quarter(s)"), (10, "Dimes(s)"), (5, "Nickel(s)"), (1, "Penny(ies)")):
    count, cents = divmod(cents, value)
    print(count, name)
