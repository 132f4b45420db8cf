"""Speed, as ratios taken side by side: python -m tests.benchmarks [engine] [window]"""
