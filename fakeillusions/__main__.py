from fakeillusions.cli import main

raise SystemExit(main())
