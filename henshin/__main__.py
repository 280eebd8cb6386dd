from henshin.command import main

main()
