"""What follows a battle: injuries, experience, advances, rewards, exploration and the sale of wyrdstone."""
