import subprocess
import sys


def test_simulate_reports_the_same_rates_on_any_number_of_cores():
    command = [sys.executable, "-m", "voidsite", "simulate", "--system", "void", "--games", "4"]
    one, two = [
        subprocess.run(
            [*command, "--bots", "steady,random", "--jobs", jobs],
            capture_output=True,
            text=True,
            check=True,
        )
        for jobs in "12"
    ]
    assert one.stdout == two.stdout
    assert "A (steady, Reef Vanguard) won 4: 100% (95% interval 51% to 100%)" in one.stdout
    assert "4/4" in two.stderr
