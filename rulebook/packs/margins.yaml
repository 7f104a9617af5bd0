# GEN-10: for armies of each size and up, the least difference in victory points that earns each result.
largest_size: 4499
columns:
  500: {minor-victory: 150, solid-victory: 450, massacre: 750}
  1000: {minor-victory: 150, solid-victory: 450, massacre: 900}
  1500: {minor-victory: 300, solid-victory: 750, massacre: 1500}
  2000: {minor-victory: 450, solid-victory: 900, massacre: 1800}
  2500: {minor-victory: 450, solid-victory: 1200, massacre: 2100}
  3000: {minor-victory: 600, solid-victory: 1500, massacre: 2500}
  3500: {minor-victory: 600, solid-victory: 1500, massacre: 3000}
  4000: {minor-victory: 750, solid-victory: 1800, massacre: 3500}
